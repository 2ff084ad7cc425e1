import { expect, it } from "vitest";
import { entryPointName, groupStem, hasRegularPlural, sharedSuffix } from "../../../src/clients/fabric8/dsl/naming.ts";

it.each([
  ["IPAddress", "ipaddresses", "ipAddresses"],
  ["ServiceCIDR", "servicecidrs", "serviceCIDRs"],
  ["CSIStorageCapacity", "csistoragecapacities", "csiStorageCapacities"],
  ["APIService", "apiservices", "apiServices"],
  ["Endpoints", "endpoints", "endpoints"],
  ["CIDR", "cidrs", "cidrs"],
])("the entry point of %s at %s is %s", (kind, plural, name) => {
  expect(entryPointName({ kind, plural })).toBe(name);
});

it.each([
  ["storagemigration.k8s.io", "StorageVersionMigration", "StorageMigration"],
  ["certificates.k8s.io", "CertificateSigningRequest", "Certificates"],
  ["pod-security.k8s.io", "Rule", "PodSecurity"],
])("the group %s with %s is called %s", (group, kind, stem) => {
  expect(groupStem(group, kind)).toBe(stem);
});

it.each([
  ["NetworkPolicy", "networkpolicies", true],
  ["Gateway", "gateways", true],
  ["ComponentStatus", "componentstatuses", true],
  ["Quorum", "quorums", true],
  ["Medium", "mediums", false],
  ["Index", "indices", false],
])("whether the client surely takes %s to %s: %s", (kind, plural, isRegular) => {
  expect(hasRegularPlural({ kind, plural })).toBe(isRegular);
});

it.each([
  [["BatchAPIGroupDSL", "V1APIGroupDSL"], "APIGroupDSL"],
  [["AdmissionClient", "FlowControlClient"], "Client"],
  [["StorageDSL"], ""],
])("the suffix of %j is %j", (names, suffix) => {
  expect(sharedSuffix(names)).toBe(suffix);
});
