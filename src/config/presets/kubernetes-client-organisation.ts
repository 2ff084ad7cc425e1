/* The rules of Kubernetes' organisations on GitHub, which a repository's maintainers cannot change. */

/** Actions may not create pull requests there, so a person opens one from the branch. */
export const OPENED_BY_A_PERSON = { create: false };

export const CLA_AUTHOR = "a person who has signed the CNCF's CLA, since commits by a bot fail that check";
