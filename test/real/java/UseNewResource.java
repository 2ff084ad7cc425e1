import com.example.client.ExampleClient;
import com.example.model.storage.v1.VolumeAttributesClass;
import io.fabric8.kubernetes.api.model.ObjectMetaBuilder;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Takes a server's address, token and certificate, and works on a resource through the upgraded example's DSL. */
class UseNewResource {
  public static void main(String[] args) throws Exception {
    Config config = Config.empty();
    config.setMasterUrl(args[0]);
    config.setOauthToken(args[1]);
    config.setCaCertFile(args[2]);
    try (var kubernetes = new KubernetesClientBuilder().withConfig(config).build()) {
      System.out.println("server 1." + kubernetes.getKubernetesVersion().getMinor());
      var classes = kubernetes.adapt(ExampleClient.class).storage().v1().volumeAttributesClasses();
      var gold = classes.withName("gold");
      CompletableFuture<VolumeAttributesClass> watched =
          gold.informOnCondition(found -> !found.isEmpty()).thenApply(found -> found.get(0));

      show("created", classes.resource(new VolumeAttributesClass()
          .withMetadata(new ObjectMetaBuilder().withName("gold").build())
          .withDriverName("disk.example.com")
          .addToParameters("iops", "3000")).create());
      show("watched", watched.get(1, TimeUnit.MINUTES));
      show("read", gold.get());
      classes.list().getItems().forEach(item -> show("listed", item));
      show("edited", gold.edit(found -> found.withMetadata(found.getMetadata().edit().addToLabels("tier", "1").build())));
      gold.delete();
      System.out.println("left " + classes.list().getItems().size());
    }
  }

  static void show(String step, VolumeAttributesClass found) {
    System.out.println(String.join(" ", step, found.getApiVersion(), found.getKind(), found.getMetadata().getName(),
        found.getDriverName(), found.getParameters() + " " + found.getMetadata().getLabels()));
  }
}
