%a, %b, %c, %t = "ext.values"() : () -> (i32, i32, i32, tensor<2xf32>)

// CHECK: "yard.clauses"(%0#1) <{flag = "red", late}>
yard.clauses late flag "red" crew(%b)
// CHECK: "yard.groups"(%0#0) <{operandSegmentSizes = array<i32: 0, 1>, step = 1 : i64}>
yard.groups unbounded [%a] shut
// CHECK: "yard.middle"(%0#0, %0#2)
yard.middle %a, %c
// CHECK: "yard.enums"() <{gear = 0 : i32, lamps = 3 : i32, side = #yard.side<lee>, whole = #yard.side<port>}>
yard.enums "low" "aft | fore" #yard.side<lee> of #yard.side<port>
// CHECK: "yard.rows"(%0#0, %0#1, %0#2) <{sizes = array<i32: 1, 0, 2>}>
yard.rows [(%a), (), (%b, %c)] : [(i32), (), (i32, i32)]
// CHECK: "yard.tally"() <{base = 5 : i64, total = 25 : i64}>
yard.tally 5 +2
// CHECK: "yard.take"(%0#3) : (tensor<2xf32>) -> (f32, i1)
%e:2 = yard.take %t : tensor<2xf32>
// CHECK: fixed_by = array<i64: 4, -9223372036854775808>, {{.*}}scales = array<i1: true, false>
yard.slice () [[4], %a : i32] 2
// CHECK: "yard.bodies"() ({
// CHECK-NEXT: "ext.first"
// CHECK-NEXT: }, {
// CHECK-NEXT: "ext.second"
yard.bodies second { "ext.second"() : () -> () } first { "ext.first"() : () -> () }
// CHECK: "yard.jump"()[^bb1, ^bb2]
"ext.blocks"() ({
  yard.jump [^other] else ^usual
^usual:
  yard.done
^other:
  yard.done
}) : () -> ()
