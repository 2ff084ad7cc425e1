package com.example.client;

import com.example.model.storage.v1.StorageClass;
import com.example.model.storage.v1.StorageClassList;
import io.fabric8.kubernetes.client.dsl.NonNamespaceOperation;
import io.fabric8.kubernetes.client.dsl.Resource;
import io.fabric8.kubernetes.client.extension.ClientAdapter;

class V1StorageClient extends ClientAdapter<V1StorageClient> implements V1StorageDSL {
  @Override
  public NonNamespaceOperation<StorageClass, StorageClassList, Resource<StorageClass>> storageClasses() {
    return resources(StorageClass.class, StorageClassList.class);
  }

  @Override
  public V1StorageClient newInstance() {
    return new V1StorageClient();
  }
}
