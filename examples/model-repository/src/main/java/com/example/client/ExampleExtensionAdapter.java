package com.example.client;

import io.fabric8.kubernetes.client.Client;
import io.fabric8.kubernetes.client.extension.ExtensionAdapter;

/** Plugs the DSL into Fabric8, which finds this class through META-INF/services. */
public class ExampleExtensionAdapter implements ExtensionAdapter<ExampleClient> {
  @Override
  public Class<ExampleClient> getExtensionType() {
    return ExampleClient.class;
  }

  @Override
  public ExampleClient adapt(Client client) {
    DefaultExampleClient example = new DefaultExampleClient();
    example.init(client);
    return example;
  }

  @Override
  public void registerClients(ClientFactory factory) {
    factory.register(AdmissionDSL.class, new AdmissionClient());
    factory.register(V1beta1AdmissionDSL.class, new V1beta1AdmissionClient());
    factory.register(StorageDSL.class, new StorageClient());
    factory.register(V1StorageDSL.class, new V1StorageClient());
    factory.register(V1beta1StorageDSL.class, new V1beta1StorageClient());
  }
}
