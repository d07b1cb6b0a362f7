// RUN: not odsgen -check %s 2>&1 | FileCheck %s --implicit-check-not=error:
include "Inputs/post.td"

def Named : I32EnumCase<"Air", 1, "air">;

def Speed : I32Enum<"Speed", "", [
  Named,
  // CHECK: :[[@LINE+1]]:3: error: enum 'Speed' has two cases called 'Air'
  I32EnumCase<"Air", 2, "plane">,
  // CHECK: :[[@LINE+1]]:3: error: cases 'Air' and 'Sea' of enum 'Speed' are both spelt "air"
  I32EnumCase<"Sea", 3, "air">,
  // CHECK: :[[@LINE+1]]:3: error: cases 'Sea' and 'Rail' of enum 'Speed' both have the value 3
  I32EnumCase<"Rail", 3>,
  I32EnumCase<"NextDay", 4>,
  // CHECK: :[[@LINE+1]]:3: error: cases 'NextDay' and 'next_day' of enum 'Speed' are both SPEED_NEXT_DAY in C
  I32EnumCase<"next_day", 5>,
  // CHECK: :[[@LINE+1]]:3: error: case 'Light' is 4294967296, which does not fit the 32 bits of enum 'Speed'
  I32EnumCase<"Light", 0x100000000>]>;

// CHECK: :[[@LINE+1]]:5: error: enum 'Twin' and enum 'Speed' both become 'Speed' in C
def Twin : I32Enum<"Speed", "", [I32EnumCase<"Foot", 0>]>;

// CHECK: :[[@LINE+1]]:5: error: the name "2nd" must begin with a letter
def Second : I32Enum<"2nd", "", []>;
