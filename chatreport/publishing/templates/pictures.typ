// One page for each picture, cut to its size.
#let data = json(bytes(sys.inputs.data))
#set page(width: auto, height: auto, margin: 0pt, fill: none)
#set text(font: data.fonts)
#for name in data.pictures { page(image(name)) }
