/** What the R code calls the file of rows that it reads. */
export const R_DATA_FILE = 'study-data.csv';
