export function value(tiles: { colour: string | null; number: number; copy: string; joker: boolean }[]): number;
export function isLegal<T>(table: T[][], tableAfter: T[][], rack: T[], opened: boolean): boolean;
export function scores<T>(racks: T[][]): number[];
export function solve<T>(table: T[][], rack: T[], opened: boolean): T[][] | null;
