# A sample for kube-model-bot, not the real KEP.
title: Let volumes grow
kep-number: 284
status: implementable
feature-gates:
  - name: ExpandPersistentVolumes
