# The configuration of examples/model-repository, with paths from this repository's root. workflows/live.yml runs it.
pins:
  - file: examples/model-repository/pom.xml
    match: "<kubernetes.version>{version}</kubernetes.version>"

generate:
  - java:
      output: examples/model-repository/src/generated/java
      package: com.example.model
      groups: [admissionregistration.k8s.io/v1beta1, storage.k8s.io]

dsl:
  client: examples/model-repository/src/main/java/com/example/client/ExampleClient.java
  implementation: examples/model-repository/src/main/java/com/example/client/DefaultExampleClient.java

changelog:
  file: examples/model-repository/CHANGELOG.md
  heading: Added
  breakingHeading: Removed
