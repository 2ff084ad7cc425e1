import io.fabric8.kubernetes.api.model.ObjectMetaBuilder;
import io.fabric8.kubernetes.client.ConfigBuilder;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import java.util.List;
import java.util.Map;
import model.gateway.v1.*;

/** Creates an HTTPRoute through the generated classes, and prints it as sent, as read back and as listed. */
class UseHttpRoute {
  public static void main(String[] args) {
    var config = new ConfigBuilder().withAutoConfigure(false)
        .withMasterUrl(args[0]).withOauthToken(args[1]).withCaCertFile(args[2]).build();
    var rule = new HTTPRouteSpecRules()
        .withName("checkout")
        .addToMatches(new HTTPRouteSpecRulesMatches()
            .withMethod(HTTPRouteSpecRulesMatches.METHOD_POST)
            .withPath(new HTTPRouteSpecRulesMatchesPath()
                .withType(HTTPRouteSpecRulesMatchesPath.TYPE_PATH_PREFIX).withValue("/cart")))
        .addToFilters(new HTTPRouteSpecRulesFilters()
            .withType(HTTPRouteSpecRulesFilters.TYPE_REQUEST_HEADER_MODIFIER)
            .withRequestHeaderModifier(new HTTPRouteSpecRulesFiltersRequestHeaderModifier()
                .withRemove(List.of("Cookie"))))
        .addToBackendRefs(new HTTPRouteSpecRulesBackendRefs().withName("cart").withPort(8080))
        .withTimeouts(new HTTPRouteSpecRulesTimeouts().withRequest("10s"));
    var route = new HTTPRoute()
        .withMetadata(new ObjectMetaBuilder().withName("shop").withLabels(Map.of("team", "web")).build())
        .withSpec(new HTTPRouteSpec()
            .addToHostnames("shop.example.com")
            .addToParentRefs(new HTTPRouteSpecParentRefs().withName("edge"))
            .addToRules(rule));

    try (var client = new KubernetesClientBuilder().withConfig(config).build()) {
      var routes = client.resources(HTTPRoute.class, HTTPRouteList.class).inNamespace("default");
      routes.resource(route).create();
      HTTPRoute read = routes.withName("shop").get();
      for (HTTPRoute object : List.of(route, read, routes.list().getItems().get(0))) {
        System.out.println(client.getKubernetesSerialization().asJson(object));
      }
      int weight = read.getSpec().getRules().get(0).getBackendRefs().get(0).getWeight();
      System.out.println(weight);
    }
  }
}
