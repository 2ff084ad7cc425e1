/** Some files run twice: with their quick stand-ins in `npm test`, and with the slower, real parts in .ci/run. */
export const IS_FULL_RUN = Boolean(process.env.TEST_FULL_RUN);
