pins:
  - file: pom.xml
    match: "<kubernetes.version>{version}</kubernetes.version>"

generate:
  - java:
      output: src/generated/java
      package: com.example.model
      groups: [admissionregistration.k8s.io/v1beta1, storage.k8s.io]

dsl:
  client: src/main/java/com/example/client/ExampleClient.java
  implementation: src/main/java/com/example/client/DefaultExampleClient.java

changelog:
  heading: Added
  breakingHeading: Removed

# With a JDK on the runner, this makes a pull request that does not compile a draft.
# verify:
#   - run: mvn --batch-mode compile
