module {
  %0:4 = "ext.values"() : () -> (i32, index, tensor<2xf32>, !yard.crate<3>)
  yard.spacing(%0#0) to[%0#0]:< > -> * {},
   end
  yard.words row 4
  yard.attrs -3, 7 : i16, @dock [1, 2] f32
  yard.attrs 0, "text", @"a b" [] i1 attributes {other, usual = 4 : i64}
  yard.enums low fore of #yard.side<port>
  yard.enums "top gear" "fore|aft" <lee> of #yard.side<lee>
  yard.enums low "dark" of #yard.side<port>
  yard.turn lee
  yard.crates %0#3, %0#3 : <3>, !yard.crate<3>
  yard.groups unbounded[] shut
  yard.groups fast step 2 %0#1 : index[ %0#0, %0#0] open {other}
  yard.pair
  yard.pair from 1 to 2
  yard.pair from 1 to
  "yard.pair"() <{to = 2 : i64}> : () -> ()
  yard.clauses
  yard.clauses crew(%0#0) flag "red" late
  yard.middle %0#0, %0#0
  yard.middle %0#0, %0#0, %0#0
  yard.last , %0#0 : , i32
  yard.last %0#0, %0#1, %0#0 : i32, index, i32
  yard.gauge 0x7FC00000
  yard.gauge 3 1.500000e+00
  yard.note "hello"
  yard.note
  "ext.next"() : () -> ()
  yard.rows[] : []
  yard.rows[(%0#0, %0#1), (), (%0#0)] : [(i32, index), (), (i32)]
  yard.lumped %0#0, %0#1, %0#1 {operandSegmentSizes = array<i32: 1, 2>}
  yard.props 1 none <{d = ""}>
  yard.props 1 2 c <{d = "x"}> {other}
  yard.slice () [] []
  yard.slice (1, %0#1) [[4], %0#0 : i32, [%0#1 : index]] 4x?x2
  yard.tally 5 +2
  yard.tally 5 +0 %0#0 as i32 too
  yard.call() : () -> ()
  %1:2 = yard.call(%0#0, %0#1) : (i32, index) -> (f32, i1)
  %2 = yard.same %0#1, %0#1, %0#1 : index
  %out, %ok = yard.take %0#2 : tensor<2xf32>
  %3 = yard.fixed = 7 : i8
  %4 = yard.sorted(%0#0) () {resultSegmentSizes = array<i32: 0, 1>} : f32
  yard.bodies first {
  } {other}
  yard.bodies second {
    "ext.second"() : () -> ()
  } first {
    "ext.first"() : () -> ()
  } {
  }, {
    "ext.fourth"() : () -> ()
  }
  yard.shed {
    "ext.work"() : () -> ()
  }
  "ext.blocks"() ({
    yard.jump[^bb2, ^bb3] else ^bb1
  ^bb1:  // pred: ^bb0
    yard.any 
  ^bb2:  // pred: ^bb0
    yard.any ^bb3
  ^bb3:  // 2 preds: ^bb0, ^bb2
    yard.done
  }) : () -> ()
}
