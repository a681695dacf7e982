// One page for each picture, cut to its size. It is opaque, since word processors leave dark fringes on clear ones.
#let data = json(bytes(sys.inputs.data))
#set page(width: auto, height: auto, margin: 0pt)
#set text(font: data.fonts)
#for (name, paper) in data.papers { page(fill: rgb(paper), image(name)) }
