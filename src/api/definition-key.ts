/** PodSpec, for io.k8s.api.core.v1.PodSpec. */
export function nameOf(key: string): string {
  return key.slice(key.lastIndexOf(".") + 1);
}

/** io.k8s.api.core.v1, for io.k8s.api.core.v1.PodSpec. */
export function packageOf(key: string): string {
  return key.slice(0, key.lastIndexOf("."));
}
