// Every bang operator, on constants and again on template arguments, which it must wait for.
// RUN: odsgen -check %s 2>&1 | FileCheck %s
// CHECK-NOT: error
// CHECK: note: all operators ran

class Is<string got, string wanted> {
  assert !eq(got, wanted), "got " # got # ", wanted " # wanted;
}

class Numbers<int seven, int two> {
  list<int> results = [!add(seven, two, 1), !sub(two, seven), !mul(seven, two, two),
                       !div(!sub(0, seven), two), !and(seven, two), !or(seven, 8), !xor(seven, two),
                       !not(two), !shl(seven, two), !sra(-8, two), !srl(-1, !mul(31, two)),
                       !logtwo(seven)];
  list<bit> order = [!eq(seven, two), !ne(seven, two), !lt(seven, two), !le(two, two),
                     !gt(seven, two), !ge(two, seven)];
  string choice = !if(two, "yes", "no") # !cond(!lt(seven, 0) : "-", true : "+");
}
def : Is<!repr(Numbers<7, 2>.results), "[10, -5, 28, -3, 2, 15, 5, 0, 28, -2, 3, 2]">;
def : Is<!repr(Numbers<7, 2>.order), "[0, 1, 0, 1, 1, 0]">;
def : Is<Numbers<7, 2>.choice, "yes+">;
def : Is<!repr(!add(0x7fffffffffffffff, 1)), "-9223372036854775808">;
def : Is<!repr(!add(0b110, true)), "7">;

class Texts<string word> {
  list<string> results = [!strconcat(word, "-", word), !toupper(word), !tolower(word),
                          !substr(word, 2), !substr(word, 1, 2), !subst("l", "LL", word),
                          !interleave([word, "b"], "+"), !interleave([1, 2], word)];
  list<int> facts = [!size(word), !empty(word), !find(word, "l"), !find(word, "l", 3),
                     !find(word, "z"), !match(word, "^K.l+n$"), !match(word, "^l"), !lt(word, "L")];
}
def : Is<!interleave(Texts<"Kiln">.results, " "), "Kiln-Kiln KILN kiln ln il KiLLn Kiln+b 1Kiln2">;
def : Is<!repr(Texts<"Kiln">.facts), "[4, 0, 2, -1, -1, 1, 0, 1]">;
def : Is<!repr(!eq("a", [{a}])), "1">;

class Lists<list<int> l, int two> {
  list<list<int>> results = [!listconcat(l, [0], l), !listremove(l, [5]), !listsplat(two, two),
                             !listflatten([l, []<int>, [9]]), !tail(l), !range(l), !range(two),
                             !range(9, two, -3), !foreach(x, l, !mul(x, two)),
                             !filter(x, l, !gt(x, 4))];
  list<int> facts = [!head(l), !size(l), !empty(l), !foldl(0, l, sum, x, !add(sum, x))];
}
def : Is<!repr(Lists<[4, 5, 6], 2>.results),
         "[[4, 5, 6, 0, 4, 5, 6], [4, 6], [2, 2], [4, 5, 6, 9], [5, 6], [0, 1, 2], [0, 1], "
         "[9, 6, 3], [8, 10, 12], [5, 6]]">;
def : Is<!repr(Lists<[4, 5, 6], 2>.facts), "[4, 3, 0, 15]">;
def : Is<!repr(!foreach(x, [1, 2], !foreach(y, [10, 20], !add(x, y)))), "[[11, 21], [12, 22]]">;

class Tool;
class Blade : Tool;
def mix : Tool;
def knife2 : Blade;
def knife10 : Blade;

class Dags<dag d> {
  list<dag> results = [!con(d, (mix 3)), !dag(mix, [1, 2], ["p", ?]), !setdagop(d, knife2),
                       !setdagopname(d, "m"), !setdagarg(d, "b", 9), !setdagname(d, 0, "z")];
  list<string> names = [!getdagname(d, 1), !getdagopname(d), !getdagarg<string>(d, "b"),
                        !cast<string>(!getdagop<Tool>(d)), !cast<string>(!size(d))];
  string mistyped = !getdagarg<string>(d, 0);
}
defvar dags = Dags<(mix:$top 1:$a, "s":$b)>;
def : Is<!repr(dags.results),
         [{[(mix:$top 1:$a, "s":$b, 3), (mix 1:$p, 2), (knife2 1:$a, "s":$b), }] #
         [{(mix:$m 1:$a, "s":$b), (mix:$top 1:$a, 9:$b), (mix:$top 1:$z, "s":$b)]}]>;
def : Is<!interleave(dags.names, " "), "b top s mix 2">;
def : Is<!repr([!initialized(dags.mistyped), !initialized(dags.names)]), "[0, 1]">;
def : Is<!repr(!foreach(x, (mix mix:$a, (knife10 mix)), !subst(mix, knife2, x))),
         "(knife2 knife2:$a, (knife10 knife2))">;

class Defs<string name, Tool tool> {
  list<int> facts = [!exists<Tool>(name), !exists<Blade>(name), !exists<Tool>("none"),
                     !isa<Blade>(tool), !isa<Tool>(tool), !isa<string>(tool), !eq(tool, mix)];
  list<Tool> found = [!cast<Tool>(name), !cast<Blade>(tool)] # !instances<Blade>() #
                     !instances<Tool>("^m");
}
def : Is<!repr(Defs<"mix", knife2>.facts), "[1, 0, 0, 1, 1, 0, 0]">;
def : Is<!repr(Defs<"mix", knife2>.found), "[mix, knife2, knife2, knife10, mix]">;
def : Is<!repr(knife2), "knife2 {\t// Tool Blade\n}\n">;

dump "all operators ran";
