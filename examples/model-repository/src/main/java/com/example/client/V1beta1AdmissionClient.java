package com.example.client;

import com.example.model.admissionregistration.v1beta1.ValidatingAdmissionPolicy;
import com.example.model.admissionregistration.v1beta1.ValidatingAdmissionPolicyList;
import io.fabric8.kubernetes.client.dsl.NonNamespaceOperation;
import io.fabric8.kubernetes.client.dsl.Resource;
import io.fabric8.kubernetes.client.extension.ClientAdapter;

class V1beta1AdmissionClient extends ClientAdapter<V1beta1AdmissionClient> implements V1beta1AdmissionDSL {
  @Override
  public NonNamespaceOperation<ValidatingAdmissionPolicy, ValidatingAdmissionPolicyList, Resource<ValidatingAdmissionPolicy>> validatingAdmissionPolicies() {
    return resources(ValidatingAdmissionPolicy.class, ValidatingAdmissionPolicyList.class);
  }

  @Override
  public V1beta1AdmissionClient newInstance() {
    return new V1beta1AdmissionClient();
  }
}
