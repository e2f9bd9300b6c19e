import{A as o,B as r}from"./chunk-5CQPEKL2.js";import"./chunk-U77S4235.js";export{r as openClass,o as openRoom};
//# sourceMappingURL=open-OFSVP5Y5.js.map
