package com.example.client;

import io.fabric8.kubernetes.client.extension.ClientAdapter;

class AdmissionClient extends ClientAdapter<AdmissionClient> implements AdmissionDSL {
  @Override
  public V1beta1AdmissionDSL v1beta1() {
    return adapt(V1beta1AdmissionClient.class);
  }

  @Override
  public AdmissionClient newInstance() {
    return new AdmissionClient();
  }
}
