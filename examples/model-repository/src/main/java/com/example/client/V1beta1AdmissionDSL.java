package com.example.client;

import com.example.model.admissionregistration.v1beta1.ValidatingAdmissionPolicy;
import com.example.model.admissionregistration.v1beta1.ValidatingAdmissionPolicyList;
import io.fabric8.kubernetes.client.Client;
import io.fabric8.kubernetes.client.dsl.NonNamespaceOperation;
import io.fabric8.kubernetes.client.dsl.Resource;

/** The resources of admissionregistration.k8s.io/v1beta1. */
public interface V1beta1AdmissionDSL extends Client {
  NonNamespaceOperation<ValidatingAdmissionPolicy, ValidatingAdmissionPolicyList, Resource<ValidatingAdmissionPolicy>> validatingAdmissionPolicies();
}
