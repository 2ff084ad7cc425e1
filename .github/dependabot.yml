version: 2
updates:
  # A bundled library changes dist/, so such a pull request fails CI until someone commits `npm run bundle`'s output.
  - package-ecosystem: npm
    directory: /
    schedule:
      interval: monthly
    cooldown:
      default-days: 7
    groups:
      libraries:
        update-types: [minor, patch]
    ignore:
      # Its major version is the oldest Node that the bot runs on.
      - dependency-name: "@types/node"
        update-types: ["version-update:semver-major"]

  - package-ecosystem: npm
    directory: /.ci/packages
    schedule:
      interval: monthly
    cooldown:
      default-days: 7
    groups:
      test-packages:
        patterns: ["*"]
    ignore:
      # From 1.0 on, the name belongs to an unrelated package.
      - dependency-name: emulate
        versions: [">=1"]

  - package-ecosystem: github-actions
    directory: /
    schedule:
      interval: monthly
    cooldown:
      default-days: 7
    groups:
      actions:
        patterns: ["*"]
