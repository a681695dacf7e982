CREATE TABLE archive (id TEXT NOT NULL, revision INTEGER NOT NULL);
INSERT INTO archive VALUES (lower(hex(randomblob(6))), 0);

CREATE TABLE sources (
    n INTEGER PRIMARY KEY AUTOINCREMENT,
    path TEXT NOT NULL UNIQUE,
    level INTEGER NOT NULL,
    company TEXT NOT NULL,
    stamp TEXT NOT NULL,  -- of the content and of the rules that read it
    ingested TEXT NOT NULL
);

-- A folder that was ingested under a label gives it to the files that appear in it later.
CREATE TABLE folders (path TEXT PRIMARY KEY, level INTEGER NOT NULL);

-- One row for each copy of a document. A copy with no source came from a run's DATA folder.
CREATE TABLE documents (
    n INTEGER PRIMARY KEY AUTOINCREMENT,
    source INTEGER REFERENCES sources ON DELETE CASCADE,
    id TEXT NOT NULL,
    stamp TEXT NOT NULL,
    content INTEGER NOT NULL,  -- the same for every copy of a text, whatever its file or company
    declared INTEGER NOT NULL,  -- the label that the document gives itself
    own_level INTEGER NOT NULL,  -- that or its source's, whichever is higher
    level INTEGER NOT NULL,  -- the highest own_level among the copies
    known INTEGER NOT NULL,
    company TEXT NOT NULL,
    kind TEXT NOT NULL,
    title TEXT NOT NULL,
    file TEXT NOT NULL,
    published TEXT,
    period_end TEXT
);
CREATE INDEX documents_id ON documents (id);
CREATE INDEX documents_content ON documents (content);
CREATE INDEX documents_source ON documents (source);
CREATE INDEX documents_company ON documents (company);

CREATE TABLE passages (
    n INTEGER PRIMARY KEY AUTOINCREMENT,
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    id TEXT NOT NULL,
    lang TEXT NOT NULL,
    speaker TEXT NOT NULL,
    place TEXT NOT NULL,
    url TEXT NOT NULL,
    text TEXT NOT NULL
);
CREATE INDEX passages_id ON passages (id);
CREATE INDEX passages_document ON passages (document, lang);

-- One row for each time that a document states a relation.
CREATE TABLE statements (
    n INTEGER PRIMARY KEY AUTOINCREMENT,
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    passage INTEGER,
    relation TEXT NOT NULL,
    tail TEXT NOT NULL,
    head TEXT NOT NULL,
    sign INTEGER NOT NULL,
    weight REAL NOT NULL,  -- 0 keeps it out of the graph
    detail TEXT NOT NULL
);
CREATE INDEX statements_document ON statements (document);
CREATE INDEX statements_ends ON statements (relation, head, tail, sign, document);

CREATE VIRTUAL TABLE words USING fts5 (terms, company, content = '', tokenize = 'porter unicode61');
CREATE TRIGGER index_words AFTER INSERT ON passages BEGIN
    INSERT INTO words (rowid, terms, company)
    SELECT new.n, terms(new.text), 'c' || hex(company) FROM documents WHERE n = new.document;
END;
CREATE TRIGGER forget_words BEFORE DELETE ON documents BEGIN
    INSERT INTO words (words, rowid, terms, company)
    SELECT 'delete', n, terms(text), 'c' || hex(old.company) FROM passages WHERE document = old.n;
END;

-- The journal that the graph and the vectors follow: each document's latest change.
CREATE TABLE changes (n INTEGER PRIMARY KEY AUTOINCREMENT, document INTEGER NOT NULL UNIQUE);
CREATE TRIGGER added AFTER INSERT ON documents BEGIN
    INSERT INTO changes (document) VALUES (new.n);
    UPDATE documents SET level = (SELECT max(own_level) FROM documents WHERE content = new.content)
    WHERE content = new.content;
END;
CREATE TRIGGER relabelled AFTER UPDATE OF own_level ON documents BEGIN
    UPDATE documents SET level = (SELECT max(own_level) FROM documents WHERE content = new.content)
    WHERE content = new.content;
END;
CREATE TRIGGER moved AFTER UPDATE OF level ON documents WHEN new.level != old.level BEGIN
    DELETE FROM changes WHERE document = new.n;
    INSERT INTO changes (document) VALUES (new.n);
END;
CREATE TRIGGER removed AFTER DELETE ON documents BEGIN
    DELETE FROM changes WHERE document = old.n;
    INSERT INTO changes (document) VALUES (old.n);
    UPDATE documents SET level = (SELECT max(own_level) FROM documents WHERE content = old.content)
    WHERE content = old.content;
END;
