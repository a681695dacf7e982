# Who may read what. Whatever is not granted here is denied.
# To change it, copy this file and name the copy as `policy` under [knowledge] in chatreport.toml.
#
# knowledge: market, statements, documents, causes, chain
# clearance: public, internal or restricted. A run's audience caps it.
roles:
  chief:
    knowledge: [market, statements, documents, causes, chain]
    tools: [search]
    clearance: restricted
  researcher:
    knowledge: [statements, documents, causes, chain]
    tools: [search]
    clearance: restricted
  assistant:
    knowledge: [market, statements, causes, chain]
    tools: [calculate, exhibit, publish]
    clearance: restricted
  intern:
    knowledge: [market, statements, documents, causes, chain]
    tools: [collect, fetch, facts, history, segments, calculator, search, causes, paths, check]
    clearance: public
  reviewer:
    knowledge: [market, statements, documents, causes, chain]
    tools: [check]
    clearance: restricted
  summariser:
    knowledge: [statements, documents]
    tools: []
    clearance: restricted
  # The three agents of `chatreport ask`.
  planner:
    knowledge: [statements]
    tools: []
    clearance: restricted
  operator:
    knowledge: [market, statements, documents, causes]
    tools: [facts, history, segments, calculator, search, causes, paths]
    clearance: restricted
  reflector:
    knowledge: [market, statements, documents, causes]
    tools: [check]
    clearance: restricted

# The language models that may be sent more than public text. Name and address must both match. For example:
#   - name: ollama:qwen3:14b
#     base_url: http://127.0.0.1:11434
#     clearance: restricted
models: []
