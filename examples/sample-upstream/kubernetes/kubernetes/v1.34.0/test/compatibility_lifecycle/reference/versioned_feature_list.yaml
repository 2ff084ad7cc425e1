# A sample for kube-model-bot, not the real list of feature gates.

- name: ExpandPersistentVolumes
  versionedSpecs:
    - default: true
      lockToDefault: false
      preRelease: Beta
      version: "1.34"
- name: VolumeScheduling
  versionedSpecs:
    - default: true
      lockToDefault: false
      preRelease: Beta
      version: "1.32"
    - default: true
      lockToDefault: true
      preRelease: GA
      version: "1.34"
