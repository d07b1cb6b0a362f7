// RUN: odsgen -dump-json %s | FileCheck %s
class Part;
class Unused;
def bolt : Part;
def kit {
  field bits<2> mask = {1, ?};
  bits<1> low = mask{0};
  dag contents = (bolt:$m 4:$count, $spare);
  list<string> notes = ["é\t\"", [{\}]];
}

// CHECK: {"!instanceof":{"Part":["bolt"],"Unused":[]},"!tablegen_json_version":1,
// CHECK-SAME: "bolt":{"!anonymous":false,"!fields":[],"!locs":["json.td:4"],"!name":"bolt","!superclasses":["Part"]},
// CHECK-SAME: "kit":{"!anonymous":false,"!fields":["mask"],
// CHECK-SAME: "contents":{"args":{{\[\[}}4,"count"],[null,"spare"]],"kind":"dag","name":"m",
// CHECK-SAME: "operator":{"def":"bolt","kind":"def","printable":"bolt"},"printable":"(bolt:$m 4:$count, ?:$spare)"},
// CHECK-SAME: "low":[{"index":0,"kind":"varbit","printable":"mask{0}","var":"mask"}],
// CHECK-SAME: "mask":[null,1],"notes":["é\t\"","\\"]}}
