/** Some files run twice: with their quick stand-ins in `npm test`, and with the slower, real parts in .ci/run. */
export const IS_FULL_RUN = Boolean(process.env.TEST_FULL_RUN);

/** How many cases a costly property draws: all in the full run, and a fifth of them in `npm test`. */
export const draws = (all) => (IS_FULL_RUN ? all : all / 5);
