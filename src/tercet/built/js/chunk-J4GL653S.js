import{g as t,ta as n}from"./chunk-HMM54DFW.js";function d(c,e){let o=URL.createObjectURL(c);Object.assign(document.createElement("a"),{href:o,download:e}).click(),setTimeout(()=>URL.revokeObjectURL(o),6e4),n(t("Downloaded {filename}.",{filename:e}))}export{d as a};
//# sourceMappingURL=chunk-J4GL653S.js.map
