ask:
  line: "{name} in {when}"
  quote: "{title}: “{words}”"
  market: "{name} was {level} on {when}"
  expected_one: "{status} for {name} in {when}"
  expected_low: "the low end of {status} for {name} in {when}"
  expected_high: "the high end of {status} for {name} in {when}"
  was: "{name} was {value}"
  is: "{name} is {value}"
  sum: "the sum of {all}"
  average: "the average of {all}"
  difference: "{first} less {last}"
  ratio: "the ratio of {first} to {last}"
  change: "the change from {first} to {last}"
  growth: "the growth from {first} to {last}"
  cagr: "the compound yearly growth from {first} to {last}"
  sources: Sources
  found: What was found
unanswered:
  gave_up: "No supported answer: the model found none in the data."
  too_long: "No supported answer: none was reached within the limit on steps."
  unusable: "No supported answer: the model gave no usable reply."
  failed_check: "No supported answer: the model's answer failed the check, and is not shown."
  doubted: "No supported answer: on reflection, the model did not stand by its answer."
