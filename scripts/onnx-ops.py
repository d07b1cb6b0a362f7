#!/usr/bin/env python3
"""Writes td/dialects/onnx/ONNXStandard.td from the operator schemas of the onnx package (1.22).

    scripts/onnx-ops.py >td/dialects/onnx/ONNXStandard.td
"""
import importlib
import re
import sys
import textwrap
from typing import Any, Iterable

Schema = Any  # The package is loaded by name, so that this file type-checks without it.

# The opset whose schema each op follows. NameV13 is Name as it was in opset 13.
OPSETS = {
    1: """
        Adagrad Adam ArrayFeatureExtractor Binarizer CastMap CategoryMapper DictVectorizer
        FeatureVectorizer Gradient Imputer LinearClassifier LinearRegressor Momentum Normalizer Not
        OneHotEncoder SVMClassifier SVMRegressor Scaler TreeEnsembleClassifier TreeEnsembleRegressor
        ZipMap
    """,
    2: "GlobalLpPool LabelEncoder",
    7: "And Or Xor",
    9: "Shrink TfIdfVectorizer",
    10: """
        ConvInteger MatMulInteger QLinearConv ReverseSequence StringNormalizer Upsample
    """,
    11: """
        BitShift Compress ConcatFromSequence DynamicQuantizeLinear NonMaxSuppression OneHot Range
        Scatter SequenceAt SequenceConstruct SequenceEmpty SequenceErase SequenceInsert
        SequenceLength SplitToSequence TopK Unique
    """,
    12: "Celu Einsum",
    13: """
        Abs ArgMax ArgMin Ceil Clip Concat DepthToSpace Erf Exp Expand Floor Gather GatherElements
        GatherND Gemm Greater Hardmax LRN Less Log LogSoftmax MatMul Max Mean
        MeanVarianceNormalization Min Mod Neg NonZero Reciprocal ReduceSum Sigmoid Sign Slice
        Softmax SoftmaxCrossEntropyLoss SpaceToDepth Sqrt Sum Tanh Tile
    """,
    14: "Add CumSum Div Mul Relu Sub Trilu",
    15: "BatchNormalization Optional Pow",
    16: "GreaterOrEqual LeakyRelu LessOrEqual PRelu Where",
    17: """
        BlackmanWindow HammingWindow HannWindow LayerNormalization MelWeightMatrix STFT SequenceMap
    """,
    18: """
        BitwiseAnd BitwiseNot BitwiseOr BitwiseXor CenterCropPad Col2Im OptionalGetElement
        OptionalHasElement ReduceL1 ReduceL2 ReduceLogSum ReduceLogSumExp ReduceMean ReduceProd
        ReduceSumSquare ScatterElements ScatterND Split
    """,
    19: "CastLike DequantizeLinear Equal QuantizeLinear Resize",
    20: "ConstantOfShape DFT Gelu IsInf IsNaN ReduceMax ReduceMin",
    21: """
        Cast Constant Flatten GroupNormalization Identity If Loop Pad QLinearMatMul Reshape Scan
        Shape Size Squeeze Transpose Unsqueeze
    """,
    22: """
        Acos Acosh Asin Asinh Atan Atanh AveragePool Bernoulli Conv ConvTranspose Cos Cosh
        DeformConv Det Dropout Elu EyeLike GRU GlobalAveragePool GlobalMaxPool GridSample
        HardSigmoid HardSwish InstanceNormalization LSTM LpNormalization LpPool MaxPool MaxRoiPool
        MaxUnpool Mish Multinomial NegativeLogLikelihoodLoss RNN RandomNormal RandomNormalLike
        RandomUniform RandomUniformLike RoiAlign Round Selu Sin Sinh Softplus Softsign Tan
        ThresholdedRelu
    """,
    24: "Attention",
}
OLDER = """
    ClipV11 ClipV12 ClipV6 DFTV17 GridSampleV16 GroupNormalizationV18 PadV11 PadV13 PadV18 PadV2
    ReduceL1V13 ReduceL2V13 ReduceLogSumExpV13 ReduceLogSumV13 ReduceMaxV13 ReduceMaxV18
    ReduceMeanV13 ReduceMinV13 ReduceMinV18 ReduceProdV13 ReduceSumSquareV13 ReduceSumV11 ResizeV10
    ResizeV11 ResizeV13 ResizeV18 SoftmaxV11 SplitV11 SplitV13 SqueezeV11 UnsqueezeV11 UpsampleV7
""".split()

# The operators, in any version, whose shapes src/dialects/onnx/ computes and checks.
SHAPED = """
    Abs Add And ArgMax AveragePool BatchNormalization Cast Ceil Clip Concat Constant ConstantOfShape
    Conv Cos DequantizeLinear Div Dropout Equal Erf Exp Expand Flatten Floor Gather Gelu Gemm
    GlobalAveragePool Greater GreaterOrEqual Identity LRN LayerNormalization LeakyRelu Less
    LessOrEqual Log LogSoftmax MatMul Max MaxPool Min Mul Neg Not Or Pow QLinearMatMul
    QuantizeLinear Reciprocal ReduceMax ReduceMean ReduceMin ReduceSum Relu Reshape Round Shape
    Sigmoid Sign Sin Size Slice Softmax Split Sqrt Squeeze Sub Sum Tanh Transpose Unsqueeze Where
    Xor
""".split()

# Two of these with equal operands need not give equal results.
RANDOM = """
    Bernoulli Multinomial RandomNormal RandomNormalLike RandomUniform RandomUniformLike
""".split()

# Where onnx-mlir's text departs from the schemas. It also rounds defaults to five decimals.
DECIMALS = 5
ATTRIBUTES = {
    ("Cast", "to"): "TypeAttr",
    ("ClipV6", "max"): 'ONNX_FloatAttr<"3.402823e+38">',
    ("ClipV6", "min"): 'ONNX_FloatAttr<"-3.402823e+38">',
}

# These constraints take opset 21's 16-bit integers. Its new attributes would change the ops' text.
SIXTEEN_BITS = {"DequantizeLinear": "T1", "QuantizeLinear": "T2"}

TRAITS = {"Constant": ["ConstantLike"]}
FIELDS = {
    "Constant": "hasCustomAssemblyFormat = true",
    "ConstantOfShape":
        'assemblyFormat = "`(` $input `)` attr-dict `:` functional-type($input, $output)"',
}

ELEMENTS = {
    "bool": "I1", "string": "ONNX_StringType", "bfloat16": "BF16", "float16": "F16", "float": "F32",
    "double": "F64", "complex64": "Complex<F32>", "complex128": "Complex<F64>", "int4": "I<4>",
    "uint4": "UI<4>",
    **{f"int{width}": f"I{width}" for width in (8, 16, 32, 64)},
    **{f"uint{width}": f"UI{width}" for width in (8, 16, 32, 64)},
    **{f"float8{kind}": f"F8{kind.upper()}" for kind in ("e4m3fn", "e4m3fnuz", "e5m2", "e5m2fnuz")},
}

# A constraint is named after the first of these that cover its element types.
SIGNED, UNSIGNED = "int8 int16 int32 int64", "uint8 uint16 uint32 uint64"
FLOAT, COMPLEX = "float16 float double", "complex64 complex128"
GROUPS = {
    "Basic": f"{SIGNED} {UNSIGNED} {FLOAT} {COMPLEX} bool string",
    "Number": f"{SIGNED} {UNSIGNED} {FLOAT}",
    "Integer": f"{SIGNED} {UNSIGNED}",
    "Signed": SIGNED,
    "Unsigned": UNSIGNED,
    "Float": FLOAT,
    "Complex": COMPLEX,
    "F8": "float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz",
    "Int4": "int4 uint4",
    "String": "string",
}

ATTRIBUTE_KINDS = {
    "INT": "SI64Attr", "FLOAT": "F32Attr", "STRING": "StrAttr", "INTS": "I64ArrayAttr",
    "FLOATS": "F32ArrayAttr", "STRINGS": "StrArrayAttr", "TENSOR": "AnyAttr",
    "SPARSE_TENSOR": "AnyAttr", "TYPE_PROTO": "TypeAttr",
}


def wrapped(opening: str, items: Iterable[str], closing: str) -> str:
    """A list that breaks only between its items."""
    text = ", ".join(item.replace(" ", "\0") for item in items) + closing.replace(" ", "\0")
    return textwrap.fill(text, 100, initial_indent=opening, subsequent_indent=" " * 6,
                         break_long_words=False, break_on_hyphens=False).replace("\0", " ")


class Constraints:
    """Names each set of tensor types, and remembers those that were asked for."""

    def __init__(self) -> None:
        self.tensors: dict[str, list[str]] = {}

    def tensor_of(self, elements: set[str]) -> str:
        left, words = set(elements), []
        for word, members in GROUPS.items():
            if left >= set(members.split()):
                left -= set(members.split())
                words.append(word)
        words += [spelling for element, spelling in ELEMENTS.items() if element in left]
        name = "_".join(["ONNX", *words])
        self.tensors[name] = [ELEMENTS[element] for element in ELEMENTS if element in elements]
        return name

    def choices(self, types: Iterable[str]) -> list[str]:
        """From the schemas' spellings, such as seq(tensor(float))."""
        inside: dict[str, list[str]] = {}
        for spelling in types:
            container, contents = spelling[:-1].split("(", 1)
            inside.setdefault(container, []).append(contents)
        choices = [self.tensor_of(set(inside["tensor"]))] if "tensor" in inside else []
        for container, wrapper in (("seq", "ONNX_SeqOf"), ("optional", "ONNX_OptOf")):
            if container in inside:
                choices += [f"{wrapper}<{each}>" for each in self.choices(inside[container])]
        for pair in sorted(inside.get("map", [])):
            key, value = pair.split(", ")
            choices.append(f"TupleOf<[{ELEMENTS[key]}, {ELEMENTS[value]}]>")
        return choices

    def declaration(self, variable: str, types: Iterable[str]) -> str:
        choices = self.choices(types)
        if len(choices) == 1:
            return f"  defvar {variable} = {choices[0]};"
        return wrapped(f"  defvar {variable} = AnyTypeOf<[", choices, "]>;")

    def definitions(self) -> str:
        return "\n".join(wrapped(f"def {name} : TensorOf<[", elements, "]>;")
                         for name, elements in sorted(self.tensors.items()))


def attribute(op: str, schema: Schema) -> str:
    kind, default = schema.type.name, schema.default_value
    if (op, schema.name) in ATTRIBUTES:
        return ATTRIBUTES[op, schema.name]
    if not default.name:
        return ("{}" if schema.required else "OptionalAttr<{}>").format(ATTRIBUTE_KINDS[kind])
    strings = ", ".join(f'"{each.decode()}"' for each in default.strings)
    return {
        "INT": f"ONNX_IntAttr<{default.i}>",
        "FLOAT": f'ONNX_FloatAttr<"{round(default.f, DECIMALS)}">',
        "STRING": f'ONNX_StrAttr<"{default.s.decode()}">',
        "INTS": f"ONNX_IntsAttr<{list(default.ints)}>",
        "STRINGS": f"ONNX_StrsAttr<[{strings}]>",
    }[kind]


def value(schema: Schema, constraints: Constraints) -> str:
    held = schema.type_str
    if "(" in held:
        held = constraints.choices([held])[0]
    form = {"Single": "{}", "Optional": "ONNX_OrNone<{}>", "Variadic": "Variadic<{}>"}
    return f"{form[schema.option.name].format(held)}:${schema.name}"


def definition(op: str, schema: Schema, constraints: Constraints) -> str:
    attributes = [each for _, each in sorted(schema.attributes.items())]
    graphs: list[str] = [each.name for each in attributes if each.type.name == "GRAPH"]
    graphs.sort(key=lambda name: name == "else_branch")
    arguments = [value(each, constraints) for each in schema.inputs]
    arguments += [f"{attribute(op, each)}:${each.name}"
                  for each in attributes if each.name not in graphs]
    traits = ["RecursiveMemoryEffects"] if graphs else [] if op in RANDOM else ["Pure"]
    traits += ["ONNX_HasShapeHelper"] * (schema.name in SHAPED) + TRAITS.get(op, [])
    version = [str(schema.since_version), f"[{', '.join(traits)}]"]
    lines = [wrapped(f"def ONNX_{op}Op : ONNX_Operator<", [f'"{op}"', *version], "> {")]
    if op != schema.name:
        lines.append(f'  let operatorName = "{schema.name}";')
    if schema.domain:
        lines.append(f'  let domain = "{schema.domain}";')
    if op in SIXTEEN_BITS:
        lines.append(f'  let summary = "{op} of opset {version[0]}, with 16-bit integers too";')
    for each in schema.type_constraints:
        is_widened = SIXTEEN_BITS.get(op) == each.type_param_str
        types = [*each.allowed_type_strs, *["tensor(int16)", "tensor(uint16)"] * is_widened]
        lines.append(constraints.declaration(each.type_param_str, types))
    lines.append(wrapped("  let arguments = (ins ", arguments, ");"))
    lines.append(wrapped("  let results = (outs ",
                         [value(each, constraints) for each in schema.outputs], ");"))
    if graphs:
        lines.append(wrapped("  let regions = (region ",
                             [f"SizedRegion<1>:${name}" for name in graphs], ");"))
    if op in FIELDS:
        lines.append(f"  let {FIELDS[op]};")
    return "\n".join([*lines, "}"])


def main() -> None:
    try:
        history = importlib.import_module("onnx.defs").get_all_schemas_with_history()
    except ImportError:
        sys.exit("onnx-ops.py: error: this needs Python's onnx package")
    schemas = {(schema.name, schema.since_version): schema for schema in history}
    ops = {name: (name, opset) for opset, names in OPSETS.items() for name in names.split()}
    for op in OLDER:
        name, opset = re.split(r"V(?=\d+$)", op)
        ops[op] = (name, int(opset))
    constraints = Constraints()
    definitions = [definition(op, schemas[ops[op]], constraints) for op in sorted(ops)]
    print("// ONNX's standard operators. Written by scripts/onnx-ops.py; edit that file.",
          "#ifndef ODS_ONNX_STANDARD_TD", "#define ODS_ONNX_STANDARD_TD", "",
          'include "dialects/onnx/ONNXBase.td"', "", constraints.definitions(), "",
          "\n\n".join(definitions), "", "#endif", sep="\n")


if __name__ == "__main__":
    main()
