package com.example.client;

import io.fabric8.kubernetes.client.Client;

/** The entry point: {@code kubernetesClient.adapt(ExampleClient.class)}. */
public interface ExampleClient extends Client {
  AdmissionDSL admission();

  StorageDSL storage();
}
