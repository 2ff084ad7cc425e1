import { describe, expect, it } from "vitest";
import { parseCode } from "../../src/readers/go/parse.ts";
import { readPlainCode } from "../../src/readers/go/plain.ts";

const struct = (...fields) => ["type Pod struct {", ...fields.map((field) => `\t${field}`), "}"];
const constants = (...specs) => ["const (", ...specs.map((spec) => `\t${spec}`), ")"];

describe("Go code that is matched line by line", () => {
  it.each([
    [[]],
    [struct()],
    [["/*", "Copyright.", "*/", "package v1", "import (", '\tcore "k8s.io/api/core/v1"', '\t"time"', ")"]],
    [["/*", "type Hidden string", "*/", "package v1", "type Mode string", ...struct()]],
    [struct('Name  string `json:"name,omitempty" protobuf:"bytes,1,opt,name=other"`', 'Old int `json:"-"`')],
    [struct('metav1.TypeMeta `json:",inline"`', 'metav1.ObjectMeta `json:"metadata"`', 'Base `json:""`')],
    [struct('Ports map[string][]*core.Port `json:"ports"`', 'Unnamed *bool `protobuf:"varint,2"`')],
    [["type Mode string", "type Other string", ...struct('Mode Mode `json:"mode"`')]],
    [["type Mode string", ...constants('On   Mode = "On"', 'None Mode = ""', 'Label = "a.io/b // c"')]],
  ])("declares what the grammar finds: %j", (lines) => {
    expect(readPlainCode(lines)).toStrictEqual(parseCode(`${lines.join("\n")}\n`));
  });

  it.each([
    [struct('A, B string `json:"a"`')],
    [struct("Untagged string")],
    [struct('Inner struct { A int `json:"a"` } `json:"inner"`')],
    [struct('[]Broken `json:"a"`')],
    [struct('Name string `json:"name"`').slice(0, -1)],
    [constants(String.raw`Quoted Mode = "a\"b"`)],
    [constants('Sum Mode = "a" + "b"')],
    [["type Mode = string"]],
    [["/*", "type Mode string", "*/"]],
  ])("is not %j", (lines) => {
    expect(readPlainCode(lines)).toBeUndefined();
  });
});
