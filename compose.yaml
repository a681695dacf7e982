# Neo4j and Chroma for an archive that has outgrown the embedded stores. See docs/knowledge.md.
#
#   export CHATREPORT_KNOWLEDGE_NEO4J_PASSWORD=...      eight characters or more
#   export CHATREPORT_KNOWLEDGE_NEO4J_URI=bolt://127.0.0.1:7687
#   export CHATREPORT_KNOWLEDGE_CHROMA_URL=http://127.0.0.1:8000
#   docker compose up -d && chatreport rebuild
#
# Ports are published on loopback only: Chroma has no login, and Neo4j Community has no roles.
services:
  neo4j:
    image: neo4j:5.26-community
    restart: unless-stopped
    ports: ["127.0.0.1:7687:7687", "127.0.0.1:7474:7474"]
    environment:
      NEO4J_AUTH: "neo4j/${CHATREPORT_KNOWLEDGE_NEO4J_PASSWORD:?choose a password for Neo4j}"
      NEO4J_dbms_usage__report_enabled: "false"
      NEO4J_client_allow__telemetry: "false"
      NEO4J_server_memory_pagecache_size: 1g
    volumes: ["neo4j:/data"]

  chroma:
    image: chromadb/chroma:1.5.9
    restart: unless-stopped
    ports: ["127.0.0.1:8000:8000"]
    environment:
      ANONYMIZED_TELEMETRY: "False"
    volumes: ["chroma:/data"]

volumes:
  neo4j:
  chroma:
