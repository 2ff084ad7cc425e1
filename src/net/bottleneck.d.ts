/** The build that Octokit's plugins use. It has no Redis support and no types of its own. */
declare module "bottleneck/light.js" {
  export { default } from "bottleneck";
}
