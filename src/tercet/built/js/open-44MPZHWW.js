import{C as o,D as r}from"./chunk-FUOTPOEE.js";import"./chunk-SHW45JTA.js";export{r as openClass,o as openRoom};
//# sourceMappingURL=open-44MPZHWW.js.map
