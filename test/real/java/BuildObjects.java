import io.fabric8.kubernetes.api.model.IntOrString;
import io.fabric8.kubernetes.api.model.Quantity;
import io.fabric8.kubernetes.client.utils.KubernetesSerialization;
import java.util.HashSet;
import java.util.List;
import model.apiextensions.v1.JSONSchemaProps;
import model.core.v1.Container;
import model.core.v1.Pod;
import model.core.v1.PodList;
import model.core.v1.PodSpec;
import model.core.v1.ResourceRequirements;
import model.core.v1.ServicePort;

/** Uses the classes as an application would, and prints one observation a line. */
class BuildObjects {
  static final KubernetesSerialization serialization = new KubernetesSerialization();

  public static void main(String[] args) {
    show("built", pod("web"));
    show("intOrString", new ServicePort().withTargetPort(new IntOrString(80)));
    show("distinctPods", new HashSet<>(List.of(pod("web"), pod("web"), pod("db"))).size());
    show("text", new Container().withName("web").withArgs(List.of("a")).addToArgs("b").toString());
    show("cleared", new Container().withName("web").withName(null));

    Container read = serialization.unmarshal("{\"name\":null,\"future\":1}", Container.class);
    show("equalsWithoutUnknown", read.equals(new Container()));
    show("nullReplaced", read.withName("web"));

    show("itemClass", serialization.unmarshal(serialization.asJson(new PodList().addToItems(pod("web"))), PodList.class)
        .getItems().get(0).getClass().getName());
    show("nullItems", serialization.unmarshal("{\"items\":null}", PodList.class).getItems());

    JSONSchemaProps schema = serialization.unmarshal(
        "{\"items\":{\"type\":\"string\"},\"additionalProperties\":false}", JSONSchemaProps.class);
    show("unions", new Object[] {
        schema.getItems().getSchema().getType(), schema.getItems().getJSONSchemas(), schema.getAdditionalProperties().getAllows() });
  }

  static Pod pod(String name) {
    var resources = new ResourceRequirements().addToLimits("cpu", new Quantity("500m"));
    return new Pod().withSpec(new PodSpec().addToContainers(new Container().withName(name).withResources(resources)));
  }

  static void show(String name, Object value) {
    System.out.println(name + " " + serialization.asJson(value));
  }
}
