package com.example.client;

import com.example.model.storage.v1.StorageClass;
import com.example.model.storage.v1.StorageClassList;
import io.fabric8.kubernetes.client.Client;
import io.fabric8.kubernetes.client.dsl.NonNamespaceOperation;
import io.fabric8.kubernetes.client.dsl.Resource;

/** The resources of storage.k8s.io/v1. */
public interface V1StorageDSL extends Client {
  NonNamespaceOperation<StorageClass, StorageClassList, Resource<StorageClass>> storageClasses();
}
