package com.example.client;

import io.fabric8.kubernetes.client.extension.ClientAdapter;

class DefaultExampleClient extends ClientAdapter<DefaultExampleClient> implements ExampleClient {
  @Override
  public AdmissionDSL admission() {
    return adapt(AdmissionClient.class);
  }

  @Override
  public StorageDSL storage() {
    return adapt(StorageClient.class);
  }

  @Override
  public DefaultExampleClient newInstance() {
    return new DefaultExampleClient();
  }
}
