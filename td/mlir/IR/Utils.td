// Dag operators, and small classes that the rest of the library computes with.
#ifndef ODS_UTILS_TD
#define ODS_UTILS_TD

def ins;
def outs;

// A parameter of a builder or a method, with the value it has when left out.
class CArg<string ty, string value = ""> {
  string defaultValue = value;
  string type = ty;
}

// odsgen warns wherever a record of this class is used.
class Deprecated<string reason> { string odsDeprecated = reason; }
class CppDeprecated<string reason> { string odsCppDeprecated = reason; }

// A function from strings to a string: its value is `result`.
class StrFunc<string r> { string result = r; }

class firstCharToUpper<string str> {
  string ret = !if(!empty(str), "", !toupper(!substr(str, 0, 1)) # !substr(str, 1));
}

class snakeCaseToCamelCase<string str> {
  defvar cut = !find(str, "_");
  string ret = !if(!lt(cut, 0), firstCharToUpper<str>.ret,
                   firstCharToUpper<!substr(str, 0, cut)>.ret #
                   snakeCaseToCamelCase<!substr(str, !add(cut, 1))>.ret);
}

#endif
