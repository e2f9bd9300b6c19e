import{B as o,C as r}from"./chunk-ONHQVKP5.js";import"./chunk-OK3MYTCM.js";export{r as openClass,o as openRoom};
//# sourceMappingURL=open-IV6NYN7P.js.map
