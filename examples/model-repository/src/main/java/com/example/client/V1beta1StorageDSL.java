package com.example.client;

import com.example.model.storage.v1beta1.VolumeAttributesClass;
import com.example.model.storage.v1beta1.VolumeAttributesClassList;
import io.fabric8.kubernetes.client.Client;
import io.fabric8.kubernetes.client.dsl.NonNamespaceOperation;
import io.fabric8.kubernetes.client.dsl.Resource;

/** The resources of storage.k8s.io/v1beta1. */
public interface V1beta1StorageDSL extends Client {
  NonNamespaceOperation<VolumeAttributesClass, VolumeAttributesClassList, Resource<VolumeAttributesClass>> volumeAttributesClasses();
}
