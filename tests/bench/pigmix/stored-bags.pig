-- A profile of each customer: the account, with a bag of purchases that hold maps and bags themselves
-- unordered: bags maps
purchases = FOREACH (FILTER views BY action > 2) GENERATE visitor, moment, price, attributes, links;
both = COGROUP accounts BY visitor, purchases BY visitor;
customers = FILTER both BY NOT IsEmpty(purchases);
result = FOREACH customers GENERATE FLATTEN(accounts), purchases.(moment, price, attributes, links);
STORE result INTO '$out/1';
