package com.example.client;

import io.fabric8.kubernetes.client.Client;

/** The versions of admissionregistration.k8s.io. */
public interface AdmissionDSL extends Client {
  V1beta1AdmissionDSL v1beta1();
}
