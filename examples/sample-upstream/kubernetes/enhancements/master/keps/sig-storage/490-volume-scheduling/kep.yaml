# A sample for kube-model-bot, not the real KEP.
title: Bind volumes where their pods run
kep-number: 490
status: implementable
feature-gates:
  - name: VolumeScheduling
