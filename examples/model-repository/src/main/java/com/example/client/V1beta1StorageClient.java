package com.example.client;

import com.example.model.storage.v1beta1.VolumeAttributesClass;
import com.example.model.storage.v1beta1.VolumeAttributesClassList;
import io.fabric8.kubernetes.client.dsl.NonNamespaceOperation;
import io.fabric8.kubernetes.client.dsl.Resource;
import io.fabric8.kubernetes.client.extension.ClientAdapter;

class V1beta1StorageClient extends ClientAdapter<V1beta1StorageClient> implements V1beta1StorageDSL {
  @Override
  public NonNamespaceOperation<VolumeAttributesClass, VolumeAttributesClassList, Resource<VolumeAttributesClass>> volumeAttributesClasses() {
    return resources(VolumeAttributesClass.class, VolumeAttributesClassList.class);
  }

  @Override
  public V1beta1StorageClient newInstance() {
    return new V1beta1StorageClient();
  }
}
