// One Pig Latin statement. Tokenizer supplies the tokens; CommandBuilder reads the shell's commands,
// which are lines of raw words. Where a rule is looser than Pig's, the AST builder either gives the
// obvious meaning or explains what is wrong. Where two alternatives match, the first wins.
parser grammar PigLatinParser;

tokens {
  // Every token before IDENTIFIER is a keyword, spelt as it is named.
  ALL, AND, AS, ASC, ASSERT, BAG, BIGDECIMAL, BIGINTEGER, BOOLEAN, BY, BYTEARRAY, CACHE, CASE,
  CHARARRAY, COGROUP, CROSS, CUBE, DATETIME, DEFINE, DENSE, DESC, DISTINCT, DOUBLE, DUMP, ELSE, END,
  EQ, FALSE, FILTER, FLATTEN, FLOAT, FOREACH, FULL, GENERATE, GROUP, GT, GTE, IF, IMPORT, IN, INNER,
  INPUT, INT, INTO, IS, JOIN, LEFT, LIMIT, LOAD, LONG, LT, LTE, MAP, MAPREDUCE, MATCHES, NATIVE,
  NEQ, NOT, NULL, ONSCHEMA, OR, ORDER, OTHERWISE, OUTER, OUTPUT, PARALLEL, PARTITION, RANK, RETURNS,
  RIGHT, ROLLUP, SAMPLE, SHIP, SPLIT, STDERR, STDIN, STDOUT, STORE, STREAM, THEN, THROUGH, TRUE,
  TUPLE, UNION, USING, VOID, WHEN,

  IDENTIFIER, NUMBER, POSITION, STRING, MULTILINE_STRING, BACKTICKS, MACRO_BODY,

  SEMICOLON, COMMA, COLON, DOT, DOT_DOT, LPAREN, RPAREN, LBRACE, RBRACE, LBRACKET, RBRACKET, ASSIGN,
  ARROW, AT, HASH, DOLLAR, QUESTION, PLUS, MINUS, STAR, SLASH, PERCENT, EQUAL, NOT_EQUAL, LESS,
  LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL,

  // Text that no rule accepts.
  UNCLOSED, STRAY
}

// Statements

// A statement that ends in a nested block needs no semicolon; ScriptReader supplies one.
singleStatement : statement SEMICOLON EOF ;

singleSchema : fields? EOF ;

statement
  : (name ASSIGN)? store parallel?                                        # storeStatement
  | (name ASSIGN | ARROW)? (relation | LPAREN relation RPAREN)            # assignment
  | name ASSIGN (name | AT)                                               # renaming
  | SPLIT input INTO branch (COMMA branch)*                               # split
  | ASSERT input BY expression (COMMA STRING)?                            # assertion
  | DUMP input                                                            # dump
  | DEFINE name functionSpec                                              # functionDefinition
  | DEFINE name BACKTICKS commandClause*                                  # commandDefinition
  | DEFINE name LPAREN parameters=names? RPAREN
      RETURNS (VOID | results=names) MACRO_BODY                           # macroDefinition
  | (names ASSIGN)? name LPAREN (macroArgument (COMMA macroArgument)*)? RPAREN # macroCall
  | IMPORT STRING                                                         # importStatement
  ;

store : STORE input INTO STRING (USING functionSpec)? ;

branch : name (IF expression | OTHERWISE ALL?) ;

commandClause
  : kind=(SHIP | CACHE) LPAREN (STRING (COMMA STRING)*)? RPAREN
  | kind=(INPUT | OUTPUT) LPAREN channel (COMMA channel)* RPAREN
  | kind=STDERR LPAREN (STRING (LIMIT NUMBER)?)? RPAREN
  ;

channel : (STDIN | STDOUT | STRING) (USING functionSpec)? ;

macroArgument : name | MINUS? NUMBER | STRING | POSITION ;

functionSpec : functionName (LPAREN (text (COMMA text)*)? RPAREN)? ;

functionName : name ((DOT | DOLLAR) name)* ;

text : STRING | MULTILINE_STRING ;

// Relations, at the top level and in nested blocks

relation : operator parallel? ;

operator
  : LOAD STRING (USING functionSpec)? schema?                             # load
  | FILTER input BY expression                                            # filter
  | FOREACH input (generate | LBRACE nested* generate SEMICOLON* RBRACE)  # foreach
  | (GROUP | COGROUP) grouped (COMMA grouped)* hint? partitioner?         # group
  | JOIN joined (side=(LEFT | RIGHT | FULL) OUTER?)? (COMMA joined)+ hint? partitioner? # join
  | CROSS input (COMMA input)* partitioner?                               # cross
  | UNION ONSCHEMA? input (COMMA input)*                                  # union
  | DISTINCT input partitioner?                                           # distinct
  | ORDER input BY ordering (COMMA ordering)* (USING functionSpec)?       # order
  | RANK input (BY ordering (COMMA ordering)* DENSE?)?                    # rank
  | LIMIT input expression                                                # limit
  | SAMPLE input expression                                               # sample
  | CUBE input BY dimensions (COMMA dimensions)*                          # cube
  | STREAM input THROUGH (BACKTICKS | name) schema?                       # stream
  | (MAPREDUCE | NATIVE) STRING (LPAREN STRING (COMMA STRING)* RPAREN)?
      store LOAD STRING (USING functionSpec)? schema? BACKTICKS?          # nativeJob
  ;

input : column projection? | AT | LPAREN relation RPAREN ;

nested : name ASSIGN (relation | expression) SEMICOLON+ ;

generate : GENERATE generated (COMMA generated)* ;

generated : (FLATTEN LPAREN argument RPAREN | argument) schema? ;

grouped : input (BY argument | ALL) (INNER | OUTER)? ;

joined : input BY argument ;

ordering : argument (ASC | DESC)? | LPAREN column (ASC | DESC) RPAREN ;

dimensions : (CUBE | ROLLUP) LPAREN arguments RPAREN ;

hint : USING STRING ;

partitioner : PARTITION BY functionName ;

parallel : PARALLEL NUMBER ;

// Schemas

schema : AS field ;

fields : field (COMMA field)* ;

field : type | name (COLON type)? ;

type : scalarType | TUPLE? tupleType | BAG? bagType | MAP? mapType ;

castType : scalarType | TUPLE tupleType | BAG bagType | MAP? mapType ;

scalarType
  : BOOLEAN | INT | LONG | FLOAT | DOUBLE | BIGINTEGER | BIGDECIMAL | DATETIME | CHARARRAY | BYTEARRAY
  ;

tupleType : LPAREN fields? RPAREN ;

bagType : LBRACE ((name | NULL) COLON)? (TUPLE? tupleType)? RBRACE ;

mapType : LBRACKET ((name COLON)? type)? RBRACKET ;

// Expressions, loosest first. Chains are loops, so that a long one makes no deep tree.

arguments : argument (COMMA argument)* ;

// In "BY a.. DESC" the range is open: a word that can continue the statement does.
argument : STAR | DOT_DOT column | expression (DOT_DOT column??)? ;

expression : disjunction (QUESTION disjunction COLON disjunction)? ;

disjunction : conjunction (OR conjunction)* ;

conjunction : predicate (AND predicate)* ;

predicate : NOT* sum test? ;

test
  : IS NOT? NULL
  | NOT? IN LPAREN expression (COMMA expression)* RPAREN
  | NOT? MATCHES sum
  | comparison=(EQUAL | NOT_EQUAL | LESS | LESS_OR_EQUAL | GREATER | GREATER_OR_EQUAL
      | EQ | NEQ | LT | LTE | GT | GTE) sum
  ;

sum : product (operators+=(PLUS | MINUS) product)* ;

product : unary (operators+=(STAR | SLASH | PERCENT) unary)* ;

unary : prefix* (literal | atom suffix*) ;

prefix : MINUS | LPAREN castType RPAREN ;

suffix : projection | HASH (STRING | NULL) ;

projection : DOT (column | LPAREN column (COMMA column)* RPAREN) ;

atom
  : functionName LPAREN arguments? RPAREN                                 # call
  | column                                                                # reference
  | LPAREN arguments? RPAREN                                              # parentheses
  | LBRACE arguments? RBRACE                                              # bag
  | LBRACKET (entry (COMMA entry)* | arguments)? RBRACKET                 # map
  | CASE subject=expression?? when+ (ELSE otherwise=expression)? END      # caseOf
  ;

entry : STRING HASH expression ;

when : WHEN expression THEN expression ;

literal : NUMBER | STRING | TRUE | FALSE | NULL ;

column : name | POSITION ;

names : name (COMMA name)* ;

// Only AS, NULL, TRUE and FALSE are reserved. CASE, FLATTEN and NOT start longer forms, so
// Tokenizer decides from their neighbours whether they are names.
name
  : IDENTIFIER | ALL | AND | ASC | ASSERT | BAG | BIGDECIMAL | BIGINTEGER | BOOLEAN | BY | BYTEARRAY
  | CACHE | CHARARRAY | COGROUP | CROSS | CUBE | DATETIME | DEFINE | DENSE | DESC | DISTINCT | DOUBLE
  | DUMP | ELSE | END | EQ | FILTER | FLOAT | FOREACH | FULL | GENERATE | GROUP | GT | GTE | IF
  | IMPORT | IN | INNER | INPUT | INT | INTO | IS | JOIN | LEFT | LIMIT | LOAD | LONG | LT | LTE | MAP
  | MAPREDUCE | MATCHES | NATIVE | NEQ | ONSCHEMA | OR | ORDER | OTHERWISE | OUTER | OUTPUT
  | PARALLEL | PARTITION | RANK | RETURNS | RIGHT | ROLLUP | SAMPLE | SHIP | SPLIT | STDERR | STDIN
  | STDOUT | STORE | STREAM | THEN | THROUGH | TUPLE | UNION | USING | VOID | WHEN
  ;
