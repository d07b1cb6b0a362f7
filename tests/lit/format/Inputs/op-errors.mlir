// expected-error @below {{'late' may appear only once}}
yard.clauses late flag "red" late

// -----

// expected-error @below {{expected a case of Gear}}
yard.enums high fore of #yard.side<port>

// -----

%a = "ext.value"() : () -> i32
// expected-error @below {{needs a segment size for each group of its operands}}
yard.lumped %a

// -----

// expected-error @below {{cannot derive the type of 'out'}}
%a = yard.fixed = [1]

// -----

// expected-error @below {{expected an integer or a value}}
yard.slice (1, x) [] []

// -----

// expected-error @below {{this integer is reserved}}
yard.slice (-9223372036854775808) [] []
