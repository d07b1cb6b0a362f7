// It gets its result's type along with its body.
func.func private @graph(tensor<6x20xf32>, tensor<20x32xf32>)
