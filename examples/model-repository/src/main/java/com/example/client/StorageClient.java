package com.example.client;

import io.fabric8.kubernetes.client.extension.ClientAdapter;

class StorageClient extends ClientAdapter<StorageClient> implements StorageDSL {
  @Override
  public V1StorageDSL v1() {
    return adapt(V1StorageClient.class);
  }

  @Override
  public V1beta1StorageDSL v1beta1() {
    return adapt(V1beta1StorageClient.class);
  }

  @Override
  public StorageClient newInstance() {
    return new StorageClient();
  }
}
