-- What AS leaves out is a bytearray, unknown, or named after its kind.
a = LOAD 'in' AS (x, y:int, t:(p, q:long), b:{r:(s:chararray)}, m:[double], n:map[]);
DESCRIBE a;
--> a: {x: bytearray,y: int,t: (p: bytearray,q: long),b: {r: (s: chararray)},m: map[double],n: map[]}
b = LOAD 'in' AS (int, chararray, (int, z), {(int)}, [int], e:{}, t:(), w:bag{v:tuple()});
DESCRIBE b;
--> b: {val_0: int,val_1: chararray,tuple_0: (val_0: int,z: bytearray),bag_0: {(val_0: int)},map_0: map[int],e: {()},t: (),w: {v: ()}}
c = LOAD 'in';
DESCRIBE c;
--> Schema for c unknown.
d = GROUP c BY ($0, $1);
DESCRIBE d;
--> d: {group: (bytearray,bytearray),c: {()}}
