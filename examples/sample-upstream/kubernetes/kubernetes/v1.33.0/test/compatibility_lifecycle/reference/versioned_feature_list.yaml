# A sample for kube-model-bot, not the real list of feature gates.

- name: VolumeScheduling
  versionedSpecs:
    - default: true
      lockToDefault: false
      preRelease: Beta
      version: "1.32"
