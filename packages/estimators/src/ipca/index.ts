export { ipca, ipcaOptions } from "./estimator.js";
export { fitIpca, fitIpcaOptions, type IpcaFit } from "./fit.js";
export { ipcaLoadings, type IpcaLoadings } from "./loadings.js";
export { ipcaMoments, sliceIpcaMoments, type Characteristics, type IpcaMoments } from "./moments.js";
export { characteristicTestOptions, testCharacteristics, type CharacteristicTest } from "./test-characteristics.js";
