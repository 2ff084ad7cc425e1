package com.example.client;

import io.fabric8.kubernetes.client.Client;

/** The versions of storage.k8s.io. */
public interface StorageDSL extends Client {
  V1StorageDSL v1();

  V1beta1StorageDSL v1beta1();
}
